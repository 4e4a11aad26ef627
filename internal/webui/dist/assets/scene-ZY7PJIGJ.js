import{a}from"/assets/chunk-BJ6FRCZ3.js";import"/assets/chunk-VVQ45RHU.js";export{a as sceneOf};
