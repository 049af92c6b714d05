// rocThrust cannot be moved into a namespace of the project's.
// REQUIRES: cuda, cub
// RUN: rm -rf %t && %exits_with 2 %hipify %s -o %t/out.hip -DTHRUST_CUB_WRAPPED_NAMESPACE=solver 2> %t.log
// RUN: %check_messages
// SAYS: error: this file is built with THRUST_CUB_WRAPPED_NAMESPACE, and rocThrust does not compile in another namespace
// SAYS: remedy: drop the macro, and write thrust:: for solver::thrust::
#include <thrust/pair.h>

solver::thrust::pair<int, int> bounds;
