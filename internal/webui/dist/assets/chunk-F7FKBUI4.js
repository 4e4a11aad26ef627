import{c as l}from"/assets/chunk-LCWDLKF2.js";var o=l(null);export{o as a};
