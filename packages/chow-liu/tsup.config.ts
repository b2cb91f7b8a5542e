import { library } from "@outcry/tooling/tsup";

// Every command and thread loads this package, and ml-matrix takes a fraction of the time when inlined.
export default library({ noExternal: ["ml-matrix"] });
