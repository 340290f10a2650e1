# The image of a PrairieLearn external grader.
FROM debian:12-slim
COPY . /autograder/source
RUN bash /autograder/source/setup.sh \
    && install /autograder/source/run_autograder /autograder/run_autograder \
    && rm -rf /var/lib/apt/lists/*
ENTRYPOINT ["/autograder/run_autograder"]
