import{a}from"/assets/chunk-BJ6FRCZ3.js";import"/assets/chunk-C6S5UPKG.js";export{a as sceneOf};
