// The colours that the drawings share.

export const INK = "#241a1c";
export const BLACK = "#35303c";
export const WHITE = "#fbf6ea";
export const STEEL = "#d3dde4";
export const IRON = "#77838f";
export const GOLD = "#f0be48";
export const BRONZE = "#b9803a";
export const WOOD = "#7c4a2a";
export const SKIN = "#f6cfa4";
export const RED = "#d2372b";
export const ORANGE = "#f5822a";
export const PINK = "#f59db0";
export const PURPLE = "#71449c";
export const NAVY = "#27386b";
export const BLUE = "#4a90d0";
export const JADE = "#7fd0ae";
export const GREEN = "#2f8f55";

/** Laid over any colour. */
export const SHADE = "#00000026";
export const SHINE = "#ffffff66";
