import{a}from"/assets/chunk-BJ6FRCZ3.js";import"/assets/chunk-WOJARISY.js";export{a as sceneOf};
