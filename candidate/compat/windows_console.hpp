// Stands in for windows.h and conio.h, from which coursework takes only a pause or a key.
#pragma once

inline void Sleep(unsigned long /*milliseconds*/) {}
inline int _kbhit() {
    return 0;
}
inline int _getch() {
    return 27;
}
inline int getch() {
    return 27;
}
