import{a as r}from"/assets/chunk-XMQUQBDD.js";import{a as o}from"/assets/chunk-UHAXR5QW.js";var m=o(r);export{m as a};
