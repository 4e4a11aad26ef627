import{a as o}from"/assets/chunk-7NYEC77M.js";import{a as r}from"/assets/chunk-G4BAYBAL.js";var m=o(r);export{m as a};
