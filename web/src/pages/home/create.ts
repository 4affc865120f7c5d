import { playNow } from "../../setup/open";

export { openTable, ownName } from "../../setup/open";

export const usePlayNow = () => playNow;
