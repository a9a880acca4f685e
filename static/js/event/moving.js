export { goToTable as moveOn } from "./go_to_table.js";
