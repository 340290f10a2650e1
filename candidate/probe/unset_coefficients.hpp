// Eigen includes this file inside PlainObjectBase, after it has chosen how to fill a new matrix
// and before Matrix uses that choice. The value is chosen at run time: a result that changes
// with it depends on unset memory.
#undef EIGEN_INITIALIZE_COEFFS_IF_THAT_OPTION_IS_ENABLED
#define EIGEN_INITIALIZE_COEFFS_IF_THAT_OPTION_IS_ENABLED \
    ::rastercheck::probe::fill_unset(this->data(), this->size());
// Without this, Eigen 5 has a default constructor that does nothing.
#define EIGEN_INITIALIZE_COEFFS
