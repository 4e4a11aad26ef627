import{a}from"/assets/chunk-BJ6FRCZ3.js";import"/assets/chunk-D4PDMAKR.js";export{a as sceneOf};
