import{a as e}from"/assets/chunk-7OYTTOVA.js";function c(o,t){return r=>e(o,{surface:r},t[r]?.split(" "))}export{c as a};
