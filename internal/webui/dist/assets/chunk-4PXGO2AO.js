import{i as l}from"/assets/chunk-4NNB56DW.js";var o=l(null);export{o as a};
