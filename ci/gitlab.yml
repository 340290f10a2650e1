# A job for a student's pipeline. docs/autograding.md shows how to include it.
spec:
  inputs:
    image:
      description: The course's image, built from the Dockerfile in its copy of rastercheck
    path:
      description: The submission, from the repository's root
      default: .
    options:
      description: Such as --assignment a2 --rubric course --lang zh
      default: ""
    stage:
      default: test
---
rastercheck:
  stage: $[[ inputs.stage ]]
  image:
    name: $[[ inputs.image ]]
    entrypoint: [""]
  inherit:
    default: false
    variables: false
  variables:
    SUBMISSION: $[[ inputs.path ]]
  script:
    # Artifacts must lie in the repository, which could bring its own.
    - rm -rf rastercheck-result
    - rastercheck autograde gitlab --out rastercheck-result $[[ inputs.options ]] -- "$SUBMISSION"
  artifacts:
    when: always
    paths: [rastercheck-result]
    reports:
      junit: rastercheck-result/junit.xml
