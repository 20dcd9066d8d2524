// Reading a prompt's offers.

/**
 * The values that `field` may take in a move that begins as `start`.
 * @param {import("api").Prompt | null} prompt @param {import("api").OfferedMove} start @param {string} field
 * @returns {string[]}
 */
export function choices(prompt, start, field) {
  /** @type {(offer: import("api").Offer, name: string) => unknown[]} */
  const values = (offer, name) => offer.picks.find((pick) => pick.field === name)?.from ?? [offer.move[name]];
  return (prompt?.offers ?? [])
    .filter((offer) => Object.entries(start).every(([name, value]) => values(offer, name).includes(value)))
    .flatMap((offer) => values(offer, field).map(String));
}
