module com.example.frozen {
    requires dev.keymaze.core;

    provides dev.keymaze.core.cell.CellType with
            com.example.frozen.Ice;
    provides dev.keymaze.core.Solver with
            com.example.frozen.IdaStar;
}
