name: rastercheck
description: Grades GAMES101 assignment 1 or 2, and names each mistake

inputs:
  path:
    description: The submission, from the workspace
    default: .
  assignment:
    description: a1, a2 or all. Detected if empty.
    default: ""
  rubric:
    description: NAME, for grader/rubric/NAME.toml in the repository that this action comes from
    default: default
  strict:
    description: true counts advice as faults
    default: "false"
  seed:
    description: Chooses the inputs
    default: ""
  lang:
    description: en or zh
    default: en
  artifact:
    description: The name under which the report is uploaded
    default: rastercheck-report

outputs:
  results:
    description: The folder that holds result.json and report.html
    value: ${{ steps.grade.outputs.results }}

runs:
  using: composite
  steps:
    - id: key
      name: Name this version
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/cache-key" >>"$GITHUB_OUTPUT"

    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/rastercheck
        key: ${{ steps.key.outputs.key }}

    - name: Set up rastercheck
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/set-up" "$RUNNER_TEMP/rastercheck"

    # Now, as a failing grade would skip it, and no submission has run yet.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/rastercheck
        key: ${{ steps.key.outputs.key }}

    - id: grade
      name: Grade
      shell: bash
      env:
        XDG_CACHE_HOME: ${{ runner.temp }}/rastercheck/cache
        SUBMISSION: ${{ inputs.path }}
        ASSIGNMENT: ${{ inputs.assignment }}
        RUBRIC: ${{ inputs.rubric }}
        STRICT: ${{ inputs.strict }}
        SEED: ${{ inputs.seed }}
        LANGUAGE_CODE: ${{ inputs.lang }}
      run: |
        results=$(mktemp -d -p "$RUNNER_TEMP")/results
        echo "results=$results" >>"$GITHUB_OUTPUT"
        "$RUNNER_TEMP/rastercheck/bin/rastercheck" autograde github --out "$results" \
            --rubric "$RUBRIC" --strict="$STRICT" --lang "$LANGUAGE_CODE" \
            ${ASSIGNMENT:+--assignment "$ASSIGNMENT"} ${SEED:+--seed "$SEED"} -- "$SUBMISSION" 2>&1

    - if: ${{ !cancelled() && steps.grade.outputs.results }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.grade.outputs.results }}
        if-no-files-found: ignore
