import { demonstrator } from "../../../lessons/demonstrator";
import mates from "./demonstrations.json";

export const demonstration = demonstrator("chess", mates);
