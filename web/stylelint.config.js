// Holds the stylesheets to our oldest browsers. The first plugin goes by "browserslist" in package.json, but knows only
// the larger features. The second knows properties, values and functions, by the year in which all browsers had them.

/** Our oldest browsers have these, though some other browser of 2022 did not, or not in every detail. */
const PRESENT = ["container", "container-type", "outline", "paint-order"];
/** A browser that lacks one of these loses only a nicety. */
const NICETIES = ["accent-color", "field-sizing", "overflow-clip-margin", "page", "resize"];
/** Safari has it only with a prefix, which tests/old-browsers.test.js requires. */
const PREFIXED = ["user-select"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features", "stylelint-plugin-use-baseline"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        // Niceties too: a printed page's margins, a box's handle, quicker taps, and a font that has others after it.
        ignore: ["css-paged-media", "css-resize", "css-touch-action", "extended-system-fonts"],
      },
    ],
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        ignoreAtRules: ["container", "page"],
        ignoreSelectors: ["has", "fullscreen"],
        ignoreUnits: ["cqi", "cqw", "cqh"],
        ignoreProperties: {
          ...Object.fromEntries([...PRESENT, ...NICETIES, ...PREFIXED].map((name) => [name, ["/.*/"]])),
          "font-family": ["ui-monospace"],
        },
      },
    ],
    // Safari gained these only after 16.0.
    "function-disallowed-list": ["color-mix", "light-dark"],
    "media-feature-range-notation": "prefix",
    "max-nesting-depth": 0,
  },
};
