import"/assets/chunk-VVQ45RHU.js";
