import{a as r}from"/assets/chunk-UPWXG3SK.js";import{a as o}from"/assets/chunk-22KPAHJP.js";var m=o(r);export{m as a};
