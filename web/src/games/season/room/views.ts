export { Field } from "../field/Field";
export { CalledOff } from "./CalledOff";
export { Gathering } from "./Gathering";
