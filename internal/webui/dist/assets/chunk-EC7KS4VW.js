import{a as t}from"/assets/chunk-XR3F26LY.js";import{B as o}from"/assets/chunk-D4PDMAKR.js";function s(r){return o(t,`card/${r}`)??r}export{s as a};
