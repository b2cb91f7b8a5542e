import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../workspaces.js";

const exclude = ["**/node_modules", "**/dist", "**/results", "docs/api", "**/generated", "**/CHANGELOG.md"];

export const filesMatching = (...patterns) => globSync(patterns, { cwd: root, exclude }).sort();

export const markdownFiles = () => filesMatching("**/*.md");

export const readText = (path) => readFileSync(join(root, path), "utf8");
