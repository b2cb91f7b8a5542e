import { constantDeclarations, library } from "@outcry/tooling/tsup";

export default library({ plugins: [constantDeclarations] });
