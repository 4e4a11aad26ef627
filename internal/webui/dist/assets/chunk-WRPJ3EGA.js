import{a as r}from"/assets/chunk-444E5I7W.js";import{a as o}from"/assets/chunk-ONF5DK3V.js";var m=o(r);export{m as a};
