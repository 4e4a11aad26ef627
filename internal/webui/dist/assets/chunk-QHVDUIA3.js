import{a as o}from"/assets/chunk-22KPAHJP.js";import{a as r}from"/assets/chunk-Y5LEEKTT.js";var m=o(r);export{m as a};
