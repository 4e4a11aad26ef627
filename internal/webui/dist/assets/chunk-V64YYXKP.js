import{a as o}from"/assets/chunk-UHAXR5QW.js";import{a as r}from"/assets/chunk-SZPBOCKB.js";var m=o(r);export{m as a};
