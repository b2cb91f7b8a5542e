import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} folder an installed package */
function licenceOf(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const text = files.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
  return { name, text: text || `Licensed under ${license}.` };
}

/**
 * Ships the licences of the dependencies that a build inlined, each distinct text once.
 * @type {NonNullable<import("tsup").Options["esbuildPlugins"]>[number]}
 */
export const thirdPartyNotices = {
  name: "third-party-notices",
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inlined = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
      const folders = new Set(inlined.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
      /** @type {Map<string, string[]>} */
      const namesByText = new Map();
      for (const { name, text } of [...folders].sort().map(licenceOf)) {
        namesByText.getOrInsert(text, []).push(name);
      }
      const notices = [...namesByText].map(([text, names]) => `${names.join("\n")}\n\n${text}\n`);
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices.join(`\n${"=".repeat(80)}\n\n`));
    });
  },
};
