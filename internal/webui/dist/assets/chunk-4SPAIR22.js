import{I as r,J as o}from"/assets/chunk-C6S5UPKG.js";var n=null;function a(e){n=e,o(r("minpentai/practice"))}function i(){let e=n;return n=null,e}export{a,i as b};
