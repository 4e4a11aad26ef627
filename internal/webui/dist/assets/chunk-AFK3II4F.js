import{D as r,E as o}from"/assets/chunk-OOKDP73B.js";var n=null;function a(e){n=e,o(r("minpentai/practice"))}function i(){let e=n;return n=null,e}export{a,i as b};
