import"/assets/chunk-D4PDMAKR.js";
