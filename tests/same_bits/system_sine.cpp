// What check_imports.cmake must refuse.
#include <cmath>

double systemSine(double radians) { return std::sin(radians); }
