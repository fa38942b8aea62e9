CREATE TABLE format (version INT NOT NULL);
INSERT INTO format VALUES (0);

CREATE TABLE workload (
    name    VARCHAR(200) PRIMARY KEY,
    zone    VARCHAR(100) NOT NULL,
    made_up BOOLEAN      NOT NULL
);

-- One import. Its records are in chunk, and the counts are its ledger.
CREATE TABLE segment (
    id            BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    workload      VARCHAR(200)             NOT NULL REFERENCES workload ON DELETE CASCADE ON UPDATE CASCADE,
    imported_at   TIMESTAMP WITH TIME ZONE NOT NULL,
    records       INT                      NOT NULL,
    runs          BIGINT                   NOT NULL,
    steps         BIGINT                   NOT NULL,
    never_started BIGINT                   NOT NULL,
    running       BIGINT                   NOT NULL,
    duplicates    BIGINT                   NOT NULL,
    rejected      BIGINT                   NOT NULL,
    -- Null where the import held nothing of YARN.
    applications  INT
);

CREATE TABLE segment_file (
    segment BIGINT  NOT NULL REFERENCES segment ON DELETE CASCADE,
    ordinal INT     NOT NULL,
    path    VARCHAR NOT NULL,
    PRIMARY KEY (segment, ordinal)
);

CREATE TABLE rejected_row (
    segment BIGINT  NOT NULL REFERENCES segment ON DELETE CASCADE,
    ordinal INT     NOT NULL,
    path    VARCHAR NOT NULL,
    line    BIGINT  NOT NULL,
    reason  VARCHAR NOT NULL,
    PRIMARY KEY (segment, ordinal)
);

-- Up to 65,536 values of one column, or as many of the texts that a column's values stand for.
-- Under the name YARN, the chunks hold a cluster's settings and applications.
CREATE TABLE chunk (
    segment     BIGINT      NOT NULL REFERENCES segment ON DELETE CASCADE,
    column_name VARCHAR(40) NOT NULL,
    holds_texts BOOLEAN     NOT NULL,
    ordinal     INT         NOT NULL,
    data        BLOB        NOT NULL,
    PRIMARY KEY (segment, column_name, holds_texts, ordinal)
);

-- For each 65,536 records, so that an import is compared only with those that may hold the same jobs.
CREATE TABLE job_numbers (
    segment         BIGINT NOT NULL REFERENCES segment ON DELETE CASCADE,
    ordinal         INT    NOT NULL,
    least_number    INT    NOT NULL,
    greatest_number INT    NOT NULL,
    PRIMARY KEY (segment, ordinal)
);

-- Named text of one kind: a scenario as versioned JSON, or one of the window's preferences.
CREATE TABLE document (
    kind    VARCHAR(40)  NOT NULL,
    name    VARCHAR(300) NOT NULL,
    content CLOB         NOT NULL,
    PRIMARY KEY (kind, name)
);

CREATE TABLE price_catalog (
    as_of   DATE NOT NULL,
    edition INT NOT NULL,
    origin  VARCHAR(16) NOT NULL,
    tables  BLOB NOT NULL,
    PRIMARY KEY (as_of, edition)
);
