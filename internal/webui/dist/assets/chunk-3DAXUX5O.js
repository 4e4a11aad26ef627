import{a as e}from"/assets/chunk-IRWQQS24.js";function c(o,t){return r=>e(o,{surface:r},t[r]?.split(" "))}export{c as a};
