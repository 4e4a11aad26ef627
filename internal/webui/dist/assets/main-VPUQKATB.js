import"/assets/chunk-OOKDP73B.js";
