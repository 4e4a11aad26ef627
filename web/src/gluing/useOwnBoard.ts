import { useImport } from "../ui/useImport";

const load = () => import("./OwnBoard");
const skip = async () => null;

/** The parts that name and choose custom boards, once they are wanted and have arrived. */
export function useOwnBoard(wanted: boolean): typeof import("./OwnBoard") | null {
  const { module } = useImport(wanted ? load : skip);
  return wanted ? module : null;
}
