var a={cancel:{en:"Cancel","zh-Hans":"取消","zh-Hant":"取消"},copyByHand:{en:"It is selected. Copy it from there.","zh-Hans":"已选中，请手动复制。","zh-Hant":"已選取，請手動複製。"}};export{a};
