import{a as o}from"/assets/chunk-YN3OHVKF.js";import{a as r}from"/assets/chunk-VXI4GUUF.js";var m=o(r);export{m as a};
