import{a as o}from"/assets/chunk-4UYPCPEA.js";import{a as r}from"/assets/chunk-V6DGFC3V.js";var m=o(r);export{m as a};
