import{a}from"/assets/chunk-BJ6FRCZ3.js";import"/assets/chunk-6SDSHTIP.js";export{a as sceneOf};
