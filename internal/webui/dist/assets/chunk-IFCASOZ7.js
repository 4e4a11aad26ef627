import{a as r}from"/assets/chunk-D6CIAKY4.js";import{a as o}from"/assets/chunk-YN3OHVKF.js";var m=o(r);export{m as a};
