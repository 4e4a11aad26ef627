import{c as r,d as o}from"/assets/chunk-HP22LSWS.js";var n=null;function a(e){n=e,o(r("minpentai/practice"))}function i(){let e=n;return n=null,e}export{a,i as b};
