export { Field } from "../field/Field";
export { Gathering } from "./Gathering";
