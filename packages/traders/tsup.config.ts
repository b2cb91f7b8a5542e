import { library } from "@outcry/tooling/tsup";

export default library();
