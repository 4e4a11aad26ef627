import{I as r,J as o}from"/assets/chunk-Z4TZIK6C.js";var n=null;function a(e){n=e,o(r("minpentai/practice"))}function i(){let e=n;return n=null,e}export{a,i as b};
