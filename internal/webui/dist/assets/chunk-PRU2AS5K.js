import{I as r,J as o}from"/assets/chunk-RPU65GI5.js";var n=null;function a(e){n=e,o(r("minpentai/practice"))}function i(){let e=n;return n=null,e}export{a,i as b};
