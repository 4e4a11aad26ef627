import"/assets/chunk-WOJARISY.js";
