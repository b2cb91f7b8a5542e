import { lexicalDeclarations, library } from "@outcry/tooling/tsup";

export default library({ plugins: [lexicalDeclarations] });
