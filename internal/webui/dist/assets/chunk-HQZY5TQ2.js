import{a as r}from"/assets/chunk-VPEHPQ66.js";import{a as o}from"/assets/chunk-7NYEC77M.js";var m=o(r);export{m as a};
