// The prelude, and the large headers that nearly every submission includes.
#include "prelude.hpp"

#include <Eigen/Eigen>
#include <opencv2/opencv.hpp>
